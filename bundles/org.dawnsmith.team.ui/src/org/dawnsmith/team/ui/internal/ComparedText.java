package org.dawnsmith.team.ui.internal;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.ByteBuffer;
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

/** One side of a compare editor. It is UTF-8, so whatever is typed can be saved. */
@NonNullByDefault({})
final class ComparedText implements ITypedElement, IEncodedStreamContentAccessor, IEditableContent {
  private static final byte[] BOM = "\uFEFF".getBytes(StandardCharsets.UTF_8);

  private final String name;

  /** The byte order mark, if any, which is no part of the text. */
  private final byte[] start;

  private byte[] text;
  private boolean isEditable;

  private ComparedText(String name, FileVersion version, String side) {
    this.name = name;
    start = Arrays.equals(Arrays.copyOf(version.bytes(), BOM.length), BOM) ? BOM : new byte[0];
    text = version.text(side).getBytes(StandardCharsets.UTF_8);
  }

  /**
   * @throws Refusal if one is not readable text
   */
  static DiffNode pair(String name, FileVersion left, FileVersion right) {
    try {
      return new DiffNode(
          new ComparedText(name, left, "the newer version"),
          new ComparedText(name, right, "the older version"));
    } catch (Refusal e) {
      throw new Refusal(name + " cannot be compared by lines, because " + e.getMessage() + ".");
    }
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
    return StandardCharsets.UTF_8.name();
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
