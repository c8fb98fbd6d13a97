"""Never in the page: the command line, the site build, bots and benchmarks."""
