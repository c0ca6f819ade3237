package org.dawnsmith.core.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.junit.jupiter.api.Test;

class FileTextTest {
  private static final Path FILE = Path.of("names.csv");
  private static final String MARK = Character.toString(0xFEFF);

  @Test
  void markedUnicodeReadsLikePlainUtf8() {
    for (String text : List.of("", "a", "\uFFFD", "name\r\nCafé 東京 😀\n")) {
      assertEquals(text, FileText.decode(FILE, bytes(text, "UTF-8")));
      for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
        assertEquals(text, FileText.decode(FILE, bytes(MARK + text, charset)), charset);
      }
    }
  }

  @Test
  void anythingElseIsRefusedOnItsLine() {
    assertRefused("UTF-8", 3, bytes("a\nb\nCafé au lait\n", "windows-1252"));
    assertRefused("UTF-8", 2, bytes("a\nCafé", "windows-1252"));
    assertRefused("UTF-8", 1, bytes("a\nb", "UTF-16LE"));
    assertRefused("UTF-16LE", 1, bytes(MARK + "a\nb", "UTF-32LE"));
    assertRefused("UTF-16LE", 2, Arrays.copyOf(bytes(MARK + "a\nb", "UTF-16LE"), 7));
  }

  @Test
  void aViewShowsItsFaults() {
    assertEquals("é", FileText.view(bytes(MARK + "é", "UTF-8")));
    assertEquals("a" + Character.toString(0xFFFD), FileText.view(bytes("aé", "windows-1252")));
  }

  private static void assertRefused(String charset, int line, byte[] bytes) {
    assertEquals(
        Problem.error("this is not " + charset + " text; save the file as UTF-8").in(FILE, line),
        assertThrows(Refusal.class, () -> FileText.decode(FILE, bytes)).problem());
    assertEquals(
        line,
        assertThrows(Refusal.class, () -> FileText.requireText(FILE, bytes)).problem().line());
  }

  private static byte[] bytes(String text, String charset) {
    return text.getBytes(Charset.forName(charset));
  }
}
