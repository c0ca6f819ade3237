package org.dawnsmith.live.memory.internal.platform;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.platform.win32.BaseTSD.SIZE_T;
import com.sun.jna.platform.win32.Kernel32;
import com.sun.jna.platform.win32.WinBase;
import com.sun.jna.platform.win32.WinError;
import com.sun.jna.platform.win32.WinNT;
import com.sun.jna.platform.win32.WinNT.HANDLE;
import com.sun.jna.platform.win32.WinNT.MEMORY_BASIC_INFORMATION;
import java.io.IOException;
import java.util.Optional;

/** Named sections with no backing file, the only kind that the real game can see. */
final class WindowsSections implements SharedMemory {
  private static final String SESSION = "Local\\";
  private static final int READ_WRITE = WinBase.FILE_MAP_READ | WinBase.FILE_MAP_WRITE;
  private static final int WHOLE = 0;

  private final Kernel32 kernel = Kernel32.INSTANCE;

  @Override
  public Optional<Mapping> createNew(String name, int size) throws IOException {
    HANDLE section = create(name, size);
    if (Native.getLastError() == WinError.ERROR_ALREADY_EXISTS) {
      kernel.CloseHandle(section);
      return Optional.empty();
    }
    return Optional.of(map(section, name, size));
  }

  @Override
  public Mapping createOrReuse(String name, int size) throws IOException {
    return map(create(name, size), name, size);
  }

  @Override
  public Optional<Mapping> open(String name) throws IOException {
    HANDLE section = kernel.OpenFileMapping(READ_WRITE, false, SESSION + name);
    if (section != null) {
      return Optional.of(map(section, name, WHOLE));
    }
    if (Native.getLastError() == WinError.ERROR_FILE_NOT_FOUND) {
      return Optional.empty();
    }
    throw failure("open", name);
  }

  @Override
  public long now() {
    return kernel.GetTickCount64();
  }

  private HANDLE create(String name, int size) throws IOException {
    HANDLE section =
        kernel.CreateFileMapping(
            WinBase.INVALID_HANDLE_VALUE, null, WinNT.PAGE_READWRITE, 0, size, SESSION + name);
    if (section == null) {
      throw failure("create", name);
    }
    return section;
  }

  private Mapping map(HANDLE section, String name, int size) throws IOException {
    Pointer view = kernel.MapViewOfFile(section, READ_WRITE, 0, 0, size);
    if (view == null) {
      IOException failure = failure("map", name);
      kernel.CloseHandle(section);
      throw failure;
    }
    return new Mapping(
        view.getByteBuffer(0, size == WHOLE ? sizeOf(view) : size),
        () -> {
          kernel.UnmapViewOfFile(view);
          kernel.CloseHandle(section);
        });
  }

  /** In whole pages: Windows does not tell the size that a section was created with. */
  private long sizeOf(Pointer view) {
    var region = new MEMORY_BASIC_INFORMATION();
    kernel.VirtualQueryEx(kernel.GetCurrentProcess(), view, region, new SIZE_T(region.size()));
    return region.regionSize.longValue();
  }

  private static IOException failure(String action, String name) {
    return new IOException(
        "cannot " + action + " " + SESSION + name + ": Windows error " + Native.getLastError());
  }
}
