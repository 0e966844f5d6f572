"""What a user starts: the main job, and every command that is not one step."""
