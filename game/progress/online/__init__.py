"""Online play without its screens: the account, results, seeds, sync and retries."""
