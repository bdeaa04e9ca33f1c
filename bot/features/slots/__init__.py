"""The slot machines. A spin takes no table and no seat, and each person has one at a time."""
