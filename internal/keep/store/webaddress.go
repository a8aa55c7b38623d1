package store

import (
	"crypto/rand"
	"strings"

	"github.com/project/2048/internal/base/errs"
)

const (
	// The file has a directory of its own, since directories are made for their owner alone.
	webAddressFile    = "web/address.json"
	webAddressVersion = 1
	maxWebAddressSize = 1 << 10
	// shortestSecret has 100 bits.
	shortestSecret = 20
)

// WebAddress is what keeps the web app at one address from run to run.
type WebAddress struct {
	Version int `json:"version"`
	// Port is 0 until one has been used.
	Port   int    `json:"port"`
	Secret string `json:"secret"`
}

// WebAddress returns the stored address, and makes its secret if there is none.
func (s *Store) WebAddress() (address WebAddress, err error) {
	err = s.exclusively(func() error {
		if err := s.readDocument(webAddressFile, webAddressVersion, maxWebAddressSize, &address); err != nil {
			return err
		}
		if address.Version == 0 {
			address = WebAddress{Version: webAddressVersion, Secret: strings.ToLower(rand.Text())}
			return s.writeDocument(webAddressFile, address)
		}
		if len(address.Secret) < shortestSecret || strings.Trim(address.Secret, "abcdefghijklmnopqrstuvwxyz0123456789") != "" {
			return errs.Errorf("%s: the secret must be at least %d small letters and digits; move the file away to get a new one", s.files.Path(webAddressFile), shortestSecret)
		}
		return nil
	})
	return address, err
}

// KeepWebAddress stores an address whose port has changed.
func (s *Store) KeepWebAddress(address WebAddress) error {
	return s.writeDocument(webAddressFile, address)
}
