"""What the pictures of Sevens dominoes and Fan Tan share."""
