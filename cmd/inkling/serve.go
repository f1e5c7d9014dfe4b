package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/spf13/cobra"
)

const usualPort = 8080

func serveCommand() *cobra.Command {
	var port int
	cmd := &cobra.Command{
		Use:   "serve [folder]",
		Short: "Serve the page on this machine",
		Long:  `Serve the page on loopback. The folder is what "make site" builds; by default ./site, or ../site from the program.`,
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, folders []string) error {
			site, err := openSite(folders)
			if err != nil {
				return err
			}
			defer site.Close()
			listener, err := listen(port)
			if err != nil && !cmd.Flags().Changed("port") {
				listener, err = listen(0)
			}
			if err != nil {
				return fmt.Errorf("%w; choose another --port", err)
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Inkling is at http://%s/ (Ctrl-C stops it)\n", listener.Addr())
			return serve(cmd.Context(), listener, site)
		},
	}
	cmd.Flags().IntVarP(&port, "port", "p", usualPort, "the port, or 0 for any that is free")
	return cmd
}

func openSite(folders []string) (*os.Root, error) {
	if len(folders) == 0 {
		folders = []string{"site"}
		if program, err := os.Executable(); err == nil {
			folders = append(folders, filepath.Join(program, "..", "..", "site"))
		}
	}
	for _, folder := range folders {
		if _, err := os.Stat(filepath.Join(folder, "index.html")); err == nil {
			return os.OpenRoot(folder)
		}
	}
	return nil, fmt.Errorf(`%s holds no page; run "make site" in a checkout of Inkling, and name the folder that it builds`, folders[0])
}

func listen(port int) (net.Listener, error) {
	return net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
}

func serve(ctx context.Context, listener net.Listener, site *os.Root) error {
	files := http.FileServerFS(site.FS())
	server := &http.Server{
		ReadHeaderTimeout: 10 * time.Second,
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "no-cache") // A rebuilt page shows on the next load.
			files.ServeHTTP(w, r)
		}),
	}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
