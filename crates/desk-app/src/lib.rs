//! History, statistics, house rules, backups and printing.
