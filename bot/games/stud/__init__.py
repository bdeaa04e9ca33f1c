"""Sevens Take All: seven-card stud in which a pair of sevens beats everything."""
