"""What games leave behind: results, totals, rankings and honours."""
