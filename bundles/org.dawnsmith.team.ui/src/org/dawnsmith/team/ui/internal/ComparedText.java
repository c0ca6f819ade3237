package org.dawnsmith.team.ui.internal;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.team.internal.git.FileVersion;
import org.eclipse.compare.IEditableContent;
import org.eclipse.compare.IEncodedStreamContentAccessor;
import org.eclipse.compare.ITypedElement;
import org.eclipse.compare.structuremergeviewer.DiffNode;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.graphics.Image;

/** One side of a compare editor. What is not edited keeps its bytes, in any encoding. */
@NonNullByDefault({})
final class ComparedText implements ITypedElement, IEncodedStreamContentAccessor, IEditableContent {
  private static final byte[] BOM = "\uFEFF".getBytes(StandardCharsets.UTF_8);

  private final String name;
  private final Charset charset;

  /** The byte order mark, if any, which is no part of the text. */
  private final byte[] start;

  private byte[] text;
  private boolean isEditable;

  private ComparedText(String name, byte[] bytes, Charset charset) {
    this.name = name;
    this.charset = charset;
    start = Arrays.equals(Arrays.copyOf(bytes, BOM.length), BOM) ? BOM : new byte[0];
    text = Arrays.copyOfRange(bytes, start.length, bytes.length);
  }

  /**
   * Both in one encoding, since lines are copied between them.
   *
   * @throws Refusal if one is not text
   */
  static DiffNode pair(String name, FileVersion left, FileVersion right) {
    if (!left.isText() || !right.isText()) {
      throw new Refusal(name + " is not text, or is too large, so it cannot be compared by lines.");
    }
    Charset charset =
        left.isUtf8() && right.isUtf8() ? StandardCharsets.UTF_8 : StandardCharsets.ISO_8859_1;
    return new DiffNode(
        new ComparedText(name, left.bytes(), charset),
        new ComparedText(name, right.bytes(), charset));
  }

  void allowEdits() {
    isEditable = true;
  }

  /** The whole file, with the edits that its viewer has flushed. */
  byte[] bytes() {
    return ByteBuffer.allocate(start.length + text.length).put(start).put(text).array();
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public Image getImage() {
    return null;
  }

  @Override
  public String getType() {
    return TEXT_TYPE;
  }

  @Override
  public InputStream getContents() {
    return new ByteArrayInputStream(text);
  }

  @Override
  public String getCharset() {
    return charset.name();
  }

  @Override
  public boolean isEditable() {
    return isEditable;
  }

  @Override
  public void setContent(byte[] edited) {
    text = edited;
  }

  @Override
  public ITypedElement replace(ITypedElement part, ITypedElement other) {
    return null;
  }
}
