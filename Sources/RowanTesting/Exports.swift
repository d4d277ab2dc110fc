@_exported import Rowan
