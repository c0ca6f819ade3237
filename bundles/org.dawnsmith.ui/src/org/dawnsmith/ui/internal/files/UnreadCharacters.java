package org.dawnsmith.ui.internal.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileText;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filesystem.IFileStore;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;

/** An editor shows U+FFFD for bytes that are not UTF-8, and would save that in their place. */
final class UnreadCharacters {
  private static final int LARGEST_TEXT = 64 << 20;

  private UnreadCharacters() {}

  /**
   * @throws CoreException if the file is not readable text, and its unsaved text has that character
   */
  static void requireKept(IFileStore store, Path file) throws CoreException {
    String text =
        Stream.of(FileBuffers.getTextFileBufferManager().getFileBuffers())
            .filter(buffer -> buffer.isDirty() && store.equals(buffer.getFileStore()))
            .map(buffer -> buffer instanceof ITextFileBuffer open ? open.getDocument().get() : "")
            .findFirst()
            .orElse("");
    int at = text.indexOf('\uFFFD');
    if (at >= 0 && Files.isRegularFile(file) && !isText(file)) {
      long line = text.substring(0, at + 1).lines().count();
      throw new CoreException(
          Status.error(
              file.getFileName()
                  + " is not UTF-8 text, so saving would lose the characters that show as \uFFFD. Type them again, and then save. The first is in line "
                  + line
                  + "."));
    }
  }

  private static boolean isText(Path file) {
    try {
      FileText.read(file, LARGEST_TEXT);
      return true;
    } catch (Refusal other) {
      return false;
    }
  }
}
