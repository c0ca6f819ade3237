package org.dawnsmith.store.internal.git;

import java.io.IOException;
import java.net.Socket;

/**
 * The program that {@link Askpass}'s script starts, since a plain shell cannot open a socket. It
 * runs from a copy of this one class file, so it may use nothing but the JDK.
 */
final class AskpassClient {
  private AskpassClient() {}

  /** Sends its input to the port that it is given, and prints the answer. Fails without one. */
  public static void main(String[] arguments) throws IOException {
    long answered;
    try (var ide = new Socket("127.0.0.1", Integer.parseInt(arguments[0]))) {
      System.in.transferTo(ide.getOutputStream());
      ide.getOutputStream().write(0);
      answered = ide.getInputStream().transferTo(System.out);
    }
    System.out.flush();
    System.exit(answered > 0 ? 0 : 1);
  }
}
