-- Drawn where the font lacks a display name's letters.
ALTER TABLE players ADD COLUMN username TEXT NOT NULL DEFAULT '';
-- The path of the person's avatar on Discord's CDN. The image itself is never stored.
ALTER TABLE players ADD COLUMN avatar TEXT NOT NULL DEFAULT '';
