package org.dawnsmith.interchange.internal;

import org.dawnsmith.core.internal.Numbers;

/** Changes of a file that may not be meant, and are saved only if the user agrees. */
public enum ImportQuestion {
  /** The project may have newer values than those that the file was made from. */
  OVERWRITE,
  /** The objects that a file lacks may have been hidden or not selected, and not deleted. */
  REMOVE;

  /** What agreeing does, such as "Remove 12 objects that the file lacks". */
  public String offer(int objects) {
    String count = Numbers.count(objects, "object");
    return switch (this) {
      case OVERWRITE -> "Overwrite the project's changes to " + count;
      case REMOVE -> "Remove " + count + " that the file lacks";
    };
  }
}
