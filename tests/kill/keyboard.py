"""Presses keys on an X display, and waits until a window has taken them, so that a busy machine cannot skew a clock."""

import ctypes as c
import select
import time

xlib = c.CDLL("libX11.so.6")
xtest = c.CDLL("libXtst.so.6")
xlib.XInitThreads()
xlib.XOpenDisplay.restype = c.c_void_p
for function in (xlib.XDefaultRootWindow, xlib.XInternAtom, xlib.XStringToKeysym):
    function.restype = c.c_ulong
# By default a message to a window that is gone would end this program.
IGNORE_ERROR = c.CFUNCTYPE(c.c_int, c.c_void_p, c.c_void_p)(lambda *_: 0)
xlib.XSetErrorHandler(IGNORE_ERROR)

CLIENT_MESSAGE = 33
STRUCTURE_EVENTS = 1 << 17 | 1 << 19
MODIFIERS = {"ctrl": "Control_L", "alt": "Alt_L", "shift": "Shift_L"}


class Event(c.Structure):
    """An `XClientMessageEvent`, with room for any other."""

    _fields_ = [
        ("type", c.c_int),
        ("serial", c.c_ulong),
        ("send_event", c.c_int),
        ("display", c.c_void_p),
        ("window", c.c_ulong),
        ("message_type", c.c_ulong),
        ("format", c.c_int),
        ("data", c.c_long * 24),
    ]


class Keyboard:
    def __init__(self, display: str) -> None:
        self.display = c.c_void_p(xlib.XOpenDisplay(display.encode()))
        if not self.display:
            raise OSError(f"cannot open the display {display}")
        xlib.XSelectInput(self.display, c.c_ulong(xlib.XDefaultRootWindow(self.display)), c.c_long(STRUCTURE_EVENTS))
        self.protocols, self.ping = (xlib.XInternAtom(self.display, name, 0) for name in (b"WM_PROTOCOLS", b"_NET_WM_PING"))

    def press(self, chord: str) -> None:
        """Such as `ctrl+s`."""
        symbols = [xlib.XStringToKeysym(MODIFIERS.get(name, name).encode()) for name in chord.split("+")]
        codes = [xlib.XKeysymToKeycode(self.display, c.c_ulong(symbol)) & 0xFF for symbol in symbols]
        for down, order in ((1, codes), (0, codes[::-1])):
            for code in order:
                xtest.XTestFakeKeyEvent(self.display, code, down, c.c_ulong(0))
        xlib.XSync(self.display, 0)

    def is_answered(self, window: int, patience: float) -> bool:
        """Whether the window has handled all earlier events.

        Qt answers a ping as it reads it, and handles the keys that it read with it only afterwards. So it is the answer
        to a second ping that shows them handled.
        """
        return self.answers_ping(window, patience) and self.answers_ping(window, patience)

    def answers_ping(self, window: int, patience: float) -> bool:
        event = Event(type=CLIENT_MESSAGE, window=window, message_type=self.protocols, format=32)
        event.data[:3] = [self.ping, 0, window]
        xlib.XSendEvent(self.display, c.c_ulong(window), 0, c.c_long(0), c.byref(event))
        deadline = time.monotonic() + patience
        while time.monotonic() < deadline:
            if not xlib.XPending(self.display):
                select.select([xlib.XConnectionNumber(self.display)], [], [], 1)
                continue
            xlib.XNextEvent(self.display, c.byref(event))
            if event.type == CLIENT_MESSAGE and event.data[0] == self.ping:
                return True
        return False

    def close(self) -> None:
        xlib.XCloseDisplay(self.display)
