"""Props modelled in three dimensions, so that they shade and shadow one another."""
