"""Euchre in all its forms: one engine, run by variants that are values made of parts."""
