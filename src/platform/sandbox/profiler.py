"""Profiles one program, under Python 2.7 or 3: profiler.py PROGRAM STDIN STDOUT STDERR.

This process reports lines of JSON on descriptor 3 and never runs the program. A child does, with no
descriptor but its three files, and hands back its counts through shared memory.
"""
import atexit
import cProfile
import dis
import mmap
import os
import resource
import signal
import struct
import sys
import threading
import time
import traceback
import types

try:
    import _tracemalloc as tracemalloc
except ImportError:
    tracemalloc = None

REPORT = 3
ERROR_TAIL = 4000
TRACED_SECONDS = 0.5
COUNTS = struct.Struct("?8d")
COUNT_NAMES = (
    "calls", "functionsCalledOnce", "functionsCalled10To49", "functionsCalled50To99",
    "functionsCalled100OrMore", "moduleTime", "functionMemory", "totalMemory",
)


def report(features):
    pairs = ",".join('"%s":%.3f' % pair for pair in features.items())
    os.write(REPORT, ("{%s}\n" % pairs).encode())


def usage():
    return resource.getrusage(resource.RUSAGE_SELF)


def mean(values):
    return sum(values) / float(len(values) or 1)


def between(values, least, most=float("inf")):
    return sum(least <= value <= most for value in values)


def instructions(code):
    """Names and arguments. dis.get_instructions is missing from Python 2, and quadratic in jumps."""
    data, at, high = bytearray(code.co_code), 0, 0
    while at < len(data):
        name = dis.opname[data[at]]
        size = 2 if sys.version_info >= (3, 6) else 3 if data[at] >= dis.HAVE_ARGUMENT else 1
        argument = high + sum(byte << 8 * place for place, byte in enumerate(data[at + 1:at + size]))
        high = argument << 8 * (size - 1) if name == "EXTENDED_ARG" else 0
        at += size
        if name not in ("CACHE", "EXTENDED_ARG"):
            yield name, argument


def bytecode_features(module):
    stores, length, codes = {}, 0, [module]
    for index, code in enumerate(codes):
        codes.extend(each for each in code.co_consts if isinstance(each, types.CodeType))
        for name, argument in instructions(code):
            length += 1
            if name in ("STORE_NAME", "STORE_GLOBAL"):
                slots = [(0 if name == "STORE_GLOBAL" else index, code.co_names[argument])]
            elif name in ("STORE_FAST", "STORE_DEREF"):
                slots = [(index, name, argument)]
            elif name in ("STORE_FAST_LOAD_FAST", "STORE_FAST_STORE_FAST"):
                slots = [(index, "STORE_FAST", each) for each in divmod(argument, 16)[:name.count("STORE")]]
            else:
                continue
            for slot in slots:
                stores[slot] = stores.get(slot, 0) + 1
    counts = list(stores.values())
    return {
        "slots": len(counts), "mostStores": max(counts or [0]), "fewestStores": min(counts or [0]),
        "meanStores": mean(counts), "slotsUnder10Stores": between(counts, 0, 9),
        "slotsOver10Stores": between(counts, 11), "slotsOver20Stores": between(counts, 21),
        "slotsOver40Stores": between(counts, 41), "instructions": length,
    }


def call_features(entries, seconds):
    """The five counts, and the mean share of the run that was spent under each module."""
    module_of = lambda entry: getattr(entry.code, "co_filename", "built-in")
    own = report.__code__.co_filename
    key = lambda entry: entry.code if module_of(entry) == "built-in" else id(entry.code)
    calls, spent = {}, {}
    for entry in entries:
        if module_of(entry) != own:
            calls[key(entry)] = calls.get(key(entry), 0) + entry.callcount
        for callee in entry.calls or ():
            if module_of(entry) == own and module_of(callee) == "built-in":
                calls[key(callee)] = calls.get(key(callee), 0) - callee.callcount
            elif module_of(callee) not in (own, module_of(entry)):
                spent[module_of(callee)] = spent.get(module_of(callee), 0) + callee.totaltime
    counts = [count for count in calls.values() if count > 0]
    bins = [between(counts, *bounds) for bounds in ((1, 1), (10, 49), (50, 99), (100,))]
    return [sum(counts)] + bins + [mean([min(1, each / seconds) for each in spent.values()] or [1])]


class Measurement(object):
    def __init__(self, path, shared):
        self.path, self.shared, self.pid = path, shared, os.getpid()
        self.profilers, self.threaded = [cProfile.Profile()], False
        self.calls, self.in_use = {}, {}
        self.real_exit = os._exit
        self.traced, self.resident = [0, 0], usage().ru_maxrss
        self.started = time.time()

    def memory(self):
        """KiB in use and at the peak. Without tracing, the growth of resident memory stands in."""
        if tracemalloc and tracemalloc.is_tracing():
            return [size / 1024.0 for size in tracemalloc.get_traced_memory()]
        now = self.traced[0] + usage().ru_maxrss - self.resident
        return [now, max(now, self.traced[1])]

    def stop_tracing(self, *_):
        """Tracing doubles the memory of small objects, and walks the whole stack for each of them."""
        self.traced, self.resident = self.memory(), usage().ru_maxrss
        tracemalloc.stop()

    def on_call(self, frame, event, argument):
        """Follows the 1st, 2nd, 4th, 8th... call of each of the program's functions to its return."""
        code = frame.f_code
        if code.co_filename != self.path:
            return None
        count = self.calls[id(code)] = self.calls.get(id(code), 0) + 1
        # The timer's signal is handled by the main thread alone, which may be waiting for this one.
        if self.threaded and count % 256 == 0 and tracemalloc and tracemalloc.is_tracing():
            if usage().ru_utime > TRACED_SECONDS:
                self.stop_tracing()
        if count & (count - 1):
            return None
        if sys.version_info >= (3, 7):
            frame.f_trace_lines = False
        return self.on_return

    def on_return(self, frame, event, argument):
        if event == "return":
            key = id(frame.f_code)
            self.in_use[key] = max(self.in_use.get(key, 0), self.memory()[0])
        return self.on_return

    def on_thread(self, frame, event, argument):
        self.threaded = True
        sys.setprofile(None)
        # From 3.12 on, one profiler sees every thread.
        if sys.version_info < (3, 12):
            self.profilers.append(cProfile.Profile())
            self.profilers[-1].enable()

    def execute(self, code, names):
        status = 0
        try:
            exec(code, names)
        except SystemExit as leaving:
            status = leaving.code
            if status is not None and not isinstance(status, int):
                sys.stderr.write("%s\n" % (status,))
                status = 1
        if self.threaded:
            threading._shutdown()
        if sys.version_info >= (3,) or atexit._exithandlers:
            atexit._run_exitfuncs()
        self.exit(status or 0)

    def exit(self, status):
        """Stands in for os._exit too."""
        self.profilers[0].disable()
        sys.settrace(None)
        if os.getpid() == self.pid:
            now, peak = self.memory()
            if tracemalloc:
                tracemalloc.stop()
            entries = [entry for profiler in self.profilers for entry in profiler.getstats()]
            counts = call_features(entries, max(time.time() - self.started, 1e-6))
            COUNTS.pack_into(self.shared, 0, True, *(counts + [mean(list(self.in_use.values()) or [now]), peak]))
        try:
            sys.stdout.flush()
        except (ValueError, AttributeError):
            pass  # The program closed or replaced it.
        self.real_exit(status & 255)

    def run(self, code):
        module = types.ModuleType("__main__")
        module.__file__, module.__builtins__ = self.path, __builtins__
        # Python 2 empties a module that nothing refers to.
        self.profiler_module, sys.modules["__main__"] = sys.modules["__main__"], module
        sys.argv, os._exit = [self.path], self.exit
        sys.setrecursionlimit(sys.getrecursionlimit() + 10)
        threading.setprofile(self.on_thread)
        threading.settrace(self.on_call)
        sys.settrace(self.on_call)
        if tracemalloc:
            signal.signal(signal.SIGVTALRM, self.stop_tracing)
            signal.setitimer(signal.ITIMER_VIRTUAL, TRACED_SECONDS)
            tracemalloc.start()
        self.profilers[0].enable()
        self.execute(code, module.__dict__)


def run_child(code, path, files, shared):
    leave, errors = os._exit, sys.stderr
    try:
        for target, descriptor in enumerate(files):
            os.dup2(descriptor, target)
        os.closerange(REPORT, max(files) + 1)
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        Measurement(path, shared).run(code)
    except BaseException:
        sys.settrace(None)
        errors.write(traceback.format_exception_only(*sys.exc_info()[:2])[-1])
        errors.flush()
    finally:
        leave(1)


def main(path, stdin, *outputs):
    os.write(REPORT, b"\n")
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec", 0, True)
    report(bytecode_features(code))
    files = [os.open(stdin, os.O_RDONLY)] + [os.open(name, os.O_RDWR | os.O_CREAT) for name in outputs]
    shared = mmap.mmap(-1, COUNTS.size)
    child = os.fork()
    if child == 0:
        run_child(code, path, files, shared)
    _, status, used = os.wait4(child, 0)
    os.lseek(files[2], max(0, os.fstat(files[2]).st_size - ERROR_TAIL), os.SEEK_SET)
    os.write(2, os.read(files[2], ERROR_TAIL))
    counts = COUNTS.unpack_from(shared)
    features = {"totalTime": 1000 * (used.ru_utime + used.ru_stime), "resident": used.ru_maxrss}
    if counts[0]:
        features.update(zip(COUNT_NAMES, counts[1:]))
        features["moduleTime"] *= features["totalTime"]
    report(features)
    os._exit(128 + os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status))


if __name__ == "__main__":
    main(*sys.argv[1:])
