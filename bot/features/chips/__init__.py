"""Wallets, and the chips that move because a person says so."""
