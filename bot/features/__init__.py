"""A folder for each thing that people use. Within one, only the requests know Discord."""
