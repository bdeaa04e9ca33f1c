"""Club nights: an evening of Euchre with changing partners. They only seat and score ordinary tables."""
