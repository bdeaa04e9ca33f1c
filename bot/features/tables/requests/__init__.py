"""What people ask of tables. Each request finds who and what, makes the change, and answers."""
