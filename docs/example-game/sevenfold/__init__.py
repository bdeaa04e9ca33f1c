"""Sevenfold: add cards to a pile, and take it by bringing its total to a multiple of seven."""
