"""Club nights: an evening of Euchre in rounds, for people who are online together."""
