    does: challenge
    virtue: insight
