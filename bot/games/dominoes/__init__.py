"""Sevens dominoes: a double-six set, played onto a triangle."""
