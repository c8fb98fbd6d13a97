"""HTTP: the routes, and what a request must pass before it reaches one."""
