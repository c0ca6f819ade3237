package org.dawnsmith.product;

import java.nio.file.Path;

/** The sources, for tests that need no built product. */
final class Checkout {
  static final Path ROOT = Path.of(System.getProperty("dawnsmith.root"));

  private Checkout() {}
}
