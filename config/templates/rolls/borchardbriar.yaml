    rolls: smarts
