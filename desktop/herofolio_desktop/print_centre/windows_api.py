"""The structures and functions of Windows that printing needs, under Windows' own names."""

import ctypes
import sys
from ctypes import POINTER, c_int, c_short, c_void_p, wintypes

assert sys.platform == "win32"

PD_PAGENUMS, PD_NOSELECTION, PD_COLLATE, PD_PRINTTOFILE = 0x2, 0x4, 0x10, 0x20
PD_RETURNDEFAULT = 0x400
DM_ORIENTATION, DM_PAPERSIZE, DM_PAPERLENGTH, DM_PAPERWIDTH = 0x1, 0x2, 0x4, 0x8
DM_COPIES, DM_DUPLEX, DM_FORMNAME = 0x100, 0x1000, 0x10000
DMORIENT_PORTRAIT, DMORIENT_LANDSCAPE = 1, 2
DMDUP_SIMPLEX, DMDUP_VERTICAL, DMDUP_HORIZONTAL = 1, 2, 3
DMPAPER_USER = 256
LOGPIXELSX, LOGPIXELSY = 88, 90
PHYSICALWIDTH, PHYSICALHEIGHT, PHYSICALOFFSETX, PHYSICALOFFSETY = 110, 111, 112, 113
JOB_CONTROL_PAUSE, JOB_CONTROL_RESUME = 1, 2
PRINTER_ATTRIBUTE_DIRECT = 0x2
ERROR_PRINT_CANCELLED, ERROR_CANCELLED = 63, 1223
ASFW_ANY = 0xFFFFFFFF


class DEVMODEW(ctypes.Structure):
    """The start of a printer's settings. More follows, and then the driver's private part."""

    _fields_ = (
        ("dmDeviceName", wintypes.WCHAR * 32),
        ("dmSpecVersion", wintypes.WORD),
        ("dmDriverVersion", wintypes.WORD),
        ("dmSize", wintypes.WORD),
        ("dmDriverExtra", wintypes.WORD),
        ("dmFields", wintypes.DWORD),
        ("dmOrientation", c_short),
        ("dmPaperSize", c_short),
        ("dmPaperLength", c_short),
        ("dmPaperWidth", c_short),
        ("dmScale", c_short),
        ("dmCopies", c_short),
        ("dmDefaultSource", c_short),
        ("dmPrintQuality", c_short),
        ("dmColor", c_short),
        ("dmDuplex", c_short),
    )


class DEVNAMES(ctypes.Structure):
    """Each offset counts characters from the start of the structure."""

    _fields_ = (
        ("wDriverOffset", wintypes.WORD),
        ("wDeviceOffset", wintypes.WORD),
        ("wOutputOffset", wintypes.WORD),
        ("wDefault", wintypes.WORD),
    )


class PRINTDLGW(ctypes.Structure):
    """As 64-bit Windows lays it out."""

    _fields_ = (
        ("lStructSize", wintypes.DWORD),
        ("hwndOwner", wintypes.HWND),
        ("hDevMode", wintypes.HGLOBAL),
        ("hDevNames", wintypes.HGLOBAL),
        ("hDC", wintypes.HDC),
        ("Flags", wintypes.DWORD),
        ("nFromPage", wintypes.WORD),
        ("nToPage", wintypes.WORD),
        ("nMinPage", wintypes.WORD),
        ("nMaxPage", wintypes.WORD),
        ("nCopies", wintypes.WORD),
        ("hInstance", wintypes.HINSTANCE),
        ("lCustData", wintypes.LPARAM),
        ("lpfnPrintHook", c_void_p),
        ("lpfnSetupHook", c_void_p),
        ("lpPrintTemplateName", wintypes.LPCWSTR),
        ("lpSetupTemplateName", wintypes.LPCWSTR),
        ("hPrintTemplate", wintypes.HGLOBAL),
        ("hSetupTemplate", wintypes.HGLOBAL),
    )


class DOCINFOW(ctypes.Structure):
    _fields_ = (
        ("cbSize", c_int),
        ("lpszDocName", wintypes.LPCWSTR),
        ("lpszOutput", wintypes.LPCWSTR),
        ("lpszDatatype", wintypes.LPCWSTR),
        ("fwType", wintypes.DWORD),
    )


class PRINTER_INFO_5W(ctypes.Structure):
    _fields_ = (
        ("pPrinterName", wintypes.LPWSTR),
        ("pPortName", wintypes.LPWSTR),
        ("Attributes", wintypes.DWORD),
        ("DeviceNotSelectedTimeout", wintypes.DWORD),
        ("TransmissionRetryTimeout", wintypes.DWORD),
    )


comdlg32 = ctypes.WinDLL("comdlg32")
comdlg32.PrintDlgW.argtypes = (POINTER(PRINTDLGW),)

user32 = ctypes.WinDLL("user32")
user32.AllowSetForegroundWindow.argtypes = (wintypes.DWORD,)

kernel32 = ctypes.WinDLL("kernel32")
kernel32.GlobalLock.restype = c_void_p
for _function in (kernel32.GlobalLock, kernel32.GlobalUnlock, kernel32.GlobalFree):
    _function.argtypes = (wintypes.HGLOBAL,)

gdi32 = ctypes.WinDLL("gdi32", use_last_error=True)
gdi32.CreateDCW.restype = wintypes.HDC
gdi32.CreateDCW.argtypes = (wintypes.LPCWSTR, wintypes.LPCWSTR, wintypes.LPCWSTR, c_void_p)
gdi32.StartDocW.argtypes = (wintypes.HDC, POINTER(DOCINFOW))
gdi32.GetDeviceCaps.argtypes = (wintypes.HDC, c_int)
for _function in (gdi32.StartPage, gdi32.EndPage, gdi32.EndDoc, gdi32.AbortDoc, gdi32.DeleteDC):
    _function.argtypes = (wintypes.HDC,)

winspool = ctypes.WinDLL("winspool.drv", use_last_error=True)
winspool.OpenPrinterW.argtypes = (wintypes.LPCWSTR, wintypes.LPHANDLE, c_void_p)
winspool.ClosePrinter.argtypes = (wintypes.HANDLE,)
winspool.GetPrinterW.argtypes = (
    wintypes.HANDLE,
    wintypes.DWORD,
    c_void_p,
    wintypes.DWORD,
    wintypes.LPDWORD,
)
winspool.SetJobW.argtypes = (
    wintypes.HANDLE,
    wintypes.DWORD,
    wintypes.DWORD,
    c_void_p,
    wintypes.DWORD,
)
