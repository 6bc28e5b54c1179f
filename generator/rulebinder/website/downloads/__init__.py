"""What the site offers to take away: the packages, the JSON and each table as CSV."""
