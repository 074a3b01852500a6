# What both workflows share. Every value reaches the shell quoted.
SEQKERN = config.get("seqkern", "seqkern")
OUTPUT = config["output"]
THREADS = config.get("threads", 4)
MEMORY_MB = config.get("memory_mb", 4000)

# The budget leaves a fifth of a job's memory for what it does not count.
BUDGET = ["--memory", f"{MEMORY_MB * 4 // 5}M"]


def words(key):
    """A list in the config, such as options, as text."""
    value = config.get(key, [])
    return [str(word) for word in (value if isinstance(value, list) else [value])]
