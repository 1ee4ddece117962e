"""Messages, questions, banners and the screens that ask one thing. None knows of a tab."""
