package org.dawnsmith.authoring.internal.reading;

import java.util.Arrays;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The bytes of a picture file. Two are equal if their bytes are, whichever models hold them.
 *
 * @param subject what a refusal calls it
 */
public record SourceImage(String subject, byte[] bytes) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SourceImage image && Arrays.equals(bytes, image.bytes);
  }

  @Override
  public int hashCode() {
    return bytes.length;
  }
}
