"""Weekly nights: a schedule posts each one's sign-up, and the night then starts by itself."""
