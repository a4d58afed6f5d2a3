"""Reading the table: what the rivals' play says about the deal, and how near each of them is."""
