    stats: [sense]
    takes: nothing
