"""Where a sheet waits between its preview and its import, which another machine may answer."""

from import_export.tmp_storages import CacheStorage


class SharedUpload(CacheStorage):
    def read(self) -> bytes:
        if (sheet := super().read()) is None:
            raise FileNotFoundError(self.name)  # as the default storage does
        return sheet
