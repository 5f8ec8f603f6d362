"""Star Wars: The Sith War, a forum campaign's house rules over Star Wars d20 Revised."""
