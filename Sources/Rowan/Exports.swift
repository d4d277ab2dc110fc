@_exported import Observation
@_exported import RowanDiff
@_exported import RowanLayout
