class ManualTime:
    """A `Clock` and its `Alarms`, moved by hand."""

    def __init__(self):
        self.wall, self.elapsed, self.jobs = 1e9, 0.0, {}

    def now(self):
        return self.wall

    def steady(self):
        return self.elapsed

    def after(self, key, seconds, job):
        self.jobs[key] = self.elapsed + max(0, seconds), job

    def is_set(self, key):
        return key in self.jobs

    async def advance(self, seconds):
        end = self.elapsed + seconds
        while due := [key for key, (at, _) in self.jobs.items() if at <= end]:
            at, job = self.jobs.pop(min(due, key=lambda key: self.jobs[key][0]))
            self.jump(at - self.elapsed)
            await job()
        self.jump(end - self.elapsed)

    def jump(self, seconds):
        self.wall += seconds
        self.elapsed += seconds
