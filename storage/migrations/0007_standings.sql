-- `standings` and `in_play` stay as they are, and are written through storage/standings.py.
DROP TRIGGER transfers_count;
DROP TRIGGER finished_spins_count;
DROP TRIGGER results_count;
DROP TRIGGER standings_follow_members;
DROP TRIGGER standings_forget_the_unlinked;

-- A view takes its triggers with it.
DROP VIEW wallet_changes;
DROP VIEW add_winnings;
DROP VIEW add_to_board;
