"""What each route and socket message means, for any host. It waits for nothing but its `Store`."""
