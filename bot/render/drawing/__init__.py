"""What every picture is drawn with: colours, shapes, sprites, lettering and signs."""
