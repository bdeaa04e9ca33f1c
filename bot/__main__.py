"""`python -m bot`, and the file for a hosting panel to start."""

from bot.cli import main

if __name__ == "__main__":
    main()
