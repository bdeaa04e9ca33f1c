"""The computer player. It plays by rules of thumb, and sees only a view."""
