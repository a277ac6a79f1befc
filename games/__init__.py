"""The Django app. Each feature has a folder, which owns its logic, views, URLs and sockets."""
