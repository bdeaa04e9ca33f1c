"""Fan Tan: four rows of cards that grow out from the sevens."""
