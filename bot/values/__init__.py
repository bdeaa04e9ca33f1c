"""Small frozen values that the rooms above share. They import nothing else of ours."""
