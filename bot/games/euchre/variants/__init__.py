"""The forms of Euchre, and the parts besides stages that they are made of."""
